/** For fixtures: hands values to the test, which reads them from `harness.exposed`. */
export function expose(values: Record<string, unknown>) {
  Object.assign(window.harness.exposed, values);
}
