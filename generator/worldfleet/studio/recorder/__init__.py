"""`worldfleet record`: a proxy that saves what a client and a real server say."""
