// Package integration tests the ways in which replicalint is installed and run: pre-commit, the Action, a release and the manual.
// All but the manual's tests build the binary, and need the build tag integration.
package integration
