// Package bench times the built binary beside its peers, on generated trees. See docs/performance.md.
package bench
