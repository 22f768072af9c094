"""Controls, the theme and plots that the features share."""
