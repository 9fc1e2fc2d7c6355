"""Each module reads one layout, with the signature `sheets.reading.Layout`."""
