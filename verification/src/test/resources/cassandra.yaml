# One node on loopback. PORT is filled in when it starts.
cluster_name: cqm
partitioner: org.apache.cassandra.dht.Murmur3Partitioner
num_tokens: 1
endpoint_snitch: SimpleSnitch
listen_address: 127.0.0.1
rpc_address: 127.0.0.1
storage_port: PORT
seed_provider:
  - class_name: org.apache.cassandra.locator.SimpleSeedProvider
    parameters:
      - seeds: 127.0.0.1:PORT
start_native_transport: false
commitlog_sync: periodic
commitlog_sync_period: 60s
auto_snapshot: false
# A busy build machine must not turn into a timeout.
read_request_timeout: 60s
range_request_timeout: 60s
write_request_timeout: 60s
counter_write_request_timeout: 60s
cas_contention_timeout: 60s
user_defined_functions_warn_timeout: 30s
user_defined_functions_fail_timeout: 60s

# As in the file that Cassandra ships with.
memtable:
  configurations:
    skiplist:
      class_name: SkipListMemtable
    trie:
      class_name: TrieMemtable
    default:
      inherits: skiplist

# Off by default. cqm takes them to be on, and advises against the first two.
materialized_views_enabled: true
sasi_indexes_enabled: true
user_defined_functions_enabled: true
dynamic_data_masking_enabled: true
