// We import it, and a dependency of Apollo requires it. On Node 24, Jest takes that for a cycle unless it is loaded.
import 'lru-cache';
