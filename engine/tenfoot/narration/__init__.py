"""From events and views to prose."""
