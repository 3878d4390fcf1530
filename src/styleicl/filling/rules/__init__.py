"""Exact rules learned from examples, in the manner of Flash Fill (Gulwani, 2011).

node, program, conditions   a rule, as frozen data that runs and describes itself
ops/                        where in a cell a piece is found, and what is done to it
costs                       how unlikely each part of a rule is to be meant
learn/                      the search for the cheapest rule that gives the examples
"""

from styleicl.filling.rules.learn.learner import learn_rule
from styleicl.filling.rules.learn.settling import resettled
from styleicl.filling.rules.program import Rule

__all__ = ["Rule", "learn_rule", "resettled"]
