"""Many files at once: sharing them among workers, going on past bad ones, and resuming."""
