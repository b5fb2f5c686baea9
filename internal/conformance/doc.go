// Package conformance compares replicalint's verdicts with those of a real API server.
package conformance
