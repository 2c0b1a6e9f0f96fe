"""The public's side of the server: who a shopper is, what they may spend, and what they may see."""
