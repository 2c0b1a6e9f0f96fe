"""Exports of products and of orders, read through the readers of tables."""
