"""The independent checker. It reads JSON, knows no technique and shares no code with the solver."""
