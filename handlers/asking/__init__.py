"""Commands that only answer: values, bids, hands, rules and help."""
