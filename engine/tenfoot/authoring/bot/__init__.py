"""A bot that plays any adventure as a careful player would, and the count of how it fared."""
