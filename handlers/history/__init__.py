"""Looking back over many evenings: seasons, statistics, pictures and exports."""
