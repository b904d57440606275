"""The things that can be presented at a hearing, each centred on its origin.
`mount` makes pictures of them."""
