"""Checking an adventure: its mistakes, what looks like a mistake, and whether it can be won."""

from tenfoot.authoring.checking.report import Finding, problems_of
from tenfoot.authoring.checking.route import Step
from tenfoot.authoring.checking.solver import Solution, solve

__all__ = ["Finding", "Solution", "Step", "problems_of", "solve"]
