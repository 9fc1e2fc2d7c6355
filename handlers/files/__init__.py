"""Pictures and documents: values in, bytes out. Loaded only when first needed, and run off the event loop."""
