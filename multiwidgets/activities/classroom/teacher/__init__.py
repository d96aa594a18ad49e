"""The parts of the teacher's screen: its tabs, and the intents of each."""
