"""A made-up storefront with the widget on it: `python -m tallyloom.examples.storefront`."""
