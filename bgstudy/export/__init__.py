"""What bgstudy writes for other programs to read."""
