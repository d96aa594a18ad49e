"""What the teacher has sent, who has it, and what comes next."""
