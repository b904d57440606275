"""What a duel is drawn with: the frame of a card, and the icons of elements, statuses and moves.
Icons are 64 units square and differ in outline, so that none depends on colour."""
