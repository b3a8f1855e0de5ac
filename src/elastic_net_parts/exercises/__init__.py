"""The inputs on which an exercise is checked, and the right answers to them."""
