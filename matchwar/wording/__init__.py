"""Sentences in English and Russian, with no terminal or HTML in them. They decide nothing."""
