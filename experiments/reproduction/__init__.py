"""The original study, played again, with a verdict on each of its claims."""
