// Package conformance compares replicalint's verdicts and counts with what a real API server and real controllers do.
package conformance
