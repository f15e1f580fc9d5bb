"""Polynomials, interpolation, signals, optimisation, quadrature and differential equations."""
