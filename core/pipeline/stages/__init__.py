"""Operations that rendering is made of. Each gets concrete parameters, and does not know why it was chosen."""
