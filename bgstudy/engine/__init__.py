"""What makes evaluations: bgsage, the exact solver, and the workers with their queue."""
