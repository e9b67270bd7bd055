"""Events, questions and the rules in French and English, for every way of playing."""
