"""The soak bot: it plays at random in script steps, so that whatever it finds is a script already.
Here too are its judges, of a way forward and of growth, and the shrinking of a script."""
