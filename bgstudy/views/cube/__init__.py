"""What the cube panel says and plots."""
