package bench

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
)

// BenchmarkPull fills an empty store from a chart repository on loopback. Its peer is helm pull for each chart.
func BenchmarkPull(b *testing.B) {
	for _, charts := range []int{5, 100} {
		b.Run(strconv.Itoa(charts), func(b *testing.B) {
			folder, helm := onDisk(b, clitest.Files{"served/.keep": ""}), clitest.Tool(b, "helm")
			server := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(folder, "served"))))
			defer server.Close()
			files := clitest.Files{"apps/Chart.yaml": "apiVersion: v2\nname: apps\nversion: 1.0.0\ndependencies:\n"}
			for i := range charts {
				name := fmt.Sprintf("chart-%d", i)
				runIn(b, folder, helm, "create", name)
				runIn(b, folder, helm, "package", "--destination=served", name)
				files["apps/Chart.yaml"] += fmt.Sprintf("- {name: %s, version: 0.1.0, repository: %q}\n", name, server.URL)
				files["charts.txt"] += name + "\n"
			}
			runIn(b, folder, helm, "repo", "index", "served")
			files.Write(b, folder)
			store := filepath.Join(b.TempDir(), "store")
			pull := ours(b, "pull", "--store", store, "apps")
			pull.before = func() { clitest.Must(b, os.RemoveAll(store)) }
			measure(b, folder, pull, eachLine("helm", "charts.txt", fmt.Sprintf(`%s pull --repo %s --destination %s "$1"`, helm, server.URL, b.TempDir())))
		})
	}
}
