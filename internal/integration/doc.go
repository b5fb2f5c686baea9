// Package integration tests the ways in which replicalint is installed and run: pre-commit, the Action, a release and the manual.
package integration
