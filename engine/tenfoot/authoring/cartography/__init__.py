"""The referee's map, as SVG."""

from tenfoot.authoring.cartography.sheet import draw_map

__all__ = ["draw_map"]
