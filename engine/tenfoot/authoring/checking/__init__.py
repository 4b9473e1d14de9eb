"""Checking an adventure: its mistakes, what looks like a mistake, and whether it can be won."""

from tenfoot.authoring.checking.report import Finding, Report, check, problems_of
from tenfoot.authoring.checking.route import Step
from tenfoot.authoring.checking.solver import Solution, solve

__all__ = ["Finding", "Report", "Solution", "Step", "check", "problems_of", "solve"]
