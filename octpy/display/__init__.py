"""Values as Octave prints them."""
