package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestAnApplicationNamesALinkThatLeavesTheRepository(t *testing.T) {
	outside := t.TempDir()
	Files{"values.yaml": "workers: 1\n", "job.yaml": Job("elsewhere", "5", "2")}.Write(t, outside)
	queued(Files{
		"chart.yaml":   argoApplication("chart", argoSource("task", "helm: {valueFiles: [/link.yaml], ignoreMissingValueFiles: true}")),
		"folder.yaml":  queuedApplication("folder", "jobs", ""),
		"jobs/ok.yaml": Job("ok", "1", "1"),
	}).Files.Enter(t)
	Must(t, os.Symlink(filepath.Join(outside, "values.yaml"), "link.yaml"))
	Must(t, os.Symlink(filepath.Join(outside, "job.yaml"), filepath.Join("jobs", "link.yaml")))
	for _, finding := range Check(t).Want(t, "chart.yaml:9 not-rendered", "folder.yaml:8 not-rendered").Findings {
		Contains(t, finding.Message, "link.yaml", "outside")
	}
}

func TestAChartThatIsNotUTF8IsToldSo(t *testing.T) {
	t.Parallel()
	report := queued(Files{"task/values.yaml": "workers: 1 # caf\xe9\n"}).Check(t).Want(t, "task/values.yaml:1 chart-broken")
	Contains(t, report.Findings[0].Message, "it is not UTF-8")
}
