"""Answer files, the class report and pages to hand out."""
