"""Pictures and documents. Loaded only when first needed, and run off the event loop."""
