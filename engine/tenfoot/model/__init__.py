"""The data that every other layer works on: adventures, state, commands, events and views."""
