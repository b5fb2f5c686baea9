package bench

import (
	"io"
	"testing"

	"github.com/replicalint/replicalint/internal/cli"
	"github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/internal/memory"
)

// BenchmarkInProcess is for -cpuprofile. Its profile is default.pgo, by which the compiler optimises the command.
func BenchmarkInProcess(b *testing.B) {
	folder := onDisk(b, newGenerator(10, "").tree(8000, mostlyServices))
	newGenerator(11, "shop").tree(1500, fiveSystems).Write(b, folder+"/systems")
	overlays, _ := newGenerator(12, "").overlays(8)
	overlays.Write(b, folder+"/overlays")
	memory.Tune()
	for b.Loop() {
		status := cli.Run([]string{"check", folder}, cli.Env{Stdout: io.Discard, Stderr: io.Discard, Getenv: func(string) string { return "" }})
		clitest.Equal(b, status, cli.Findings)
	}
}
