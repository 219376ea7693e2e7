"""A small recurrent translation model in NumPy, which gives `best` a second opinion."""
