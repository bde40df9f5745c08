"""Push/fold at a table of two to nine: its rules, its equilibrium, and a check on real deals."""
