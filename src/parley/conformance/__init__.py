"""The checks that every game must pass."""

from parley.conformance.checks import CHECKS
from parley.conformance.faults import Nonconforming

__all__ = ["CHECKS", "Nonconforming"]
