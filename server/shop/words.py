"""What the server says to a shopper, in both languages."""

from ...core.words import Words

say = Words(__file__)
