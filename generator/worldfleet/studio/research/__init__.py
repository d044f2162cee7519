"""The research agent: fills a service's tables from the web, in rounds."""
