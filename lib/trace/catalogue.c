/*
 * Fields and printed text are those of Linux 7.2, unless a comment says
 * otherwise. An id is stored in every file that uses it, so it never changes.
 */
#include "trace/catalogue.h"

#include "trace/catalogue_names.h"

/* A print format is written as the C that it is, and becomes text. */
#define AS_TEXT(...) #__VA_ARGS__
#define PRINT(...) AS_TEXT(__VA_ARGS__)

/* The formatter would change the spaces in that text. */
/* clang-format off */
#define WAKEUP \
	"char comm[16]; pid_t pid = tid; int prio = 120; int target_cpu = cpu", \
	PRINT("comm=%s pid=%d prio=%d target_cpu=%03d", \
	      REC->comm, REC->pid, REC->prio, REC->target_cpu)
#define SCHED_DELAY \
	"string comm; pid_t pid = tid; u64 delay", \
	PRINT("comm=%s pid=%d delay=%Lu [ns]", \
	      __get_str(comm), REC->pid, (unsigned long long)REC->delay)
#define SOFTIRQ \
	"unsigned int vec", \
	PRINT("vec=%u [action=%s]", \
	      REC->vec, __print_symbolic(REC->vec, SOFTIRQS))
#define WORK_EXECUTION \
	"void *work; void *function", \
	PRINT("work struct %p: function %ps", REC->work, REC->function)
#define LOCKDEP \
	"string name; void *lockdep_addr", \
	PRINT("%p %s", REC->lockdep_addr, __get_str(name))
#define GFP_TEXT \
	REC->gfp_flags ? __print_flags(REC->gfp_flags, "|", GFP_FLAGS) : "none"
#define CPU_POWER \
	"u32 state; u32 cpu_id = cpu", \
	PRINT("state=%lu cpu_id=%lu", \
	      (unsigned long)REC->state, (unsigned long)REC->cpu_id)
#define X86 "x86_64 i386"
#define S390_VCPU "int id; unsigned long pswmask; unsigned long pswaddr; "
#define SYSCALL(call, id, arguments) \
	{ "syscalls:sys_enter_" call, id, "int __syscall_nr; " arguments, \
	  .enters_syscall = true }, \
	{ "syscalls:sys_exit_" call, (id) + 1, "int __syscall_nr; long ret", \
	  PRINT("0x%lx", REC->ret) }

static const struct declaration catalogue[] = {
	{ "sched:sched_switch", 10100,
	  "char prev_comm[16]; pid_t prev_pid = tid; int prev_prio = 120; "
	  "long prev_state; char next_comm[16]; pid_t next_pid; "
	  "int next_prio = 120",
	  PRINT("prev_comm=%s prev_pid=%d prev_prio=%d prev_state=%s%s ==> next_comm=%s next_pid=%d next_prio=%d",
		REC->prev_comm, REC->prev_pid, REC->prev_prio,
		(REC->prev_state & 0xff) ?
			__print_flags(REC->prev_state & 0xff, "|", TASK_STATES) :
			"R",
		REC->prev_state & 0x100 ? "+" : "",
		REC->next_comm, REC->next_pid, REC->next_prio) },
	{ "sched:sched_waking", 10101, WAKEUP },
	{ "sched:sched_wakeup", 10102, WAKEUP },
	{ "sched:sched_wakeup_new", 10103, WAKEUP },
	{ "sched:sched_migrate_task", 10104,
	  "string comm; pid_t pid = tid; int prio = 120; int orig_cpu; "
	  "int dest_cpu",
	  PRINT("comm=%s pid=%d prio=%d orig_cpu=%d dest_cpu=%d",
		__get_str(comm), REC->pid, REC->prio, REC->orig_cpu,
		REC->dest_cpu) },
	{ "sched:sched_process_fork", 10105,
	  "string parent_comm; pid_t parent_pid = tid; string child_comm; "
	  "pid_t child_pid",
	  PRINT("comm=%s pid=%d child_comm=%s child_pid=%d",
		__get_str(parent_comm), REC->parent_pid, __get_str(child_comm),
		REC->child_pid) },
	{ "sched:sched_process_exec", 10106,
	  "string filename; pid_t pid = tid; pid_t old_pid = tid",
	  PRINT("filename=%s pid=%d old_pid=%d",
		__get_str(filename), REC->pid, REC->old_pid) },
	{ "sched:sched_process_exit", 10107,
	  "char comm[16]; pid_t pid = tid; int prio = 120; bool group_dead",
	  PRINT("comm=%s pid=%d prio=%d group_dead=%s", REC->comm, REC->pid,
		REC->prio, REC->group_dead ? "true" : "false") },
	{ "sched:sched_stat_wait", 10108, SCHED_DELAY },
	{ "sched:sched_stat_sleep", 10109, SCHED_DELAY },
	{ "sched:sched_stat_iowait", 10110, SCHED_DELAY },
	/* As in Linux 6.1. Released scenarios depend on this layout. */
	{ "sched:sched_stat_runtime", 300,
	  "char comm[16]; pid_t pid = tid; u64 runtime; u64 vruntime",
	  PRINT("comm=%s pid=%d runtime=%Lu [ns] vruntime=%Lu [ns]",
		REC->comm, REC->pid, (unsigned long long)REC->runtime,
		(unsigned long long)REC->vruntime) },

	{ "irq:irq_handler_entry", 10200, "int irq; string name",
	  PRINT("irq=%d name=%s", REC->irq, __get_str(name)) },
	{ "irq:irq_handler_exit", 10201, "int irq; int ret = 1",
	  PRINT("irq=%d ret=%s",
		REC->irq, REC->ret ? "handled" : "unhandled") },
	{ "irq:softirq_raise", 10202, SOFTIRQ },
	{ "irq:softirq_entry", 10203, SOFTIRQ },
	{ "irq:softirq_exit", 10204, SOFTIRQ },

	{ "workqueue:workqueue_queue_work", 10300,
	  "void *work; void *function; string workqueue; int req_cpu = cpu; "
	  "int cpu = cpu",
	  PRINT("work struct=%p function=%ps workqueue=%s req_cpu=%d cpu=%d",
		REC->work, REC->function, __get_str(workqueue), REC->req_cpu,
		REC->cpu) },
	{ "workqueue:workqueue_activate_work", 10301,
	  "void *work; void *function",
	  PRINT("work struct %p function=%ps ", REC->work, REC->function) },
	{ "workqueue:workqueue_execute_start", 10302, WORK_EXECUTION },
	{ "workqueue:workqueue_execute_end", 10303, WORK_EXECUTION },

	{ "lock:contention_begin", 10400, "void *lock_addr; unsigned int flags",
	  PRINT("%p (flags=%s)", REC->lock_addr,
		__print_flags(REC->flags, "|", CONTENTION_FLAGS)) },
	{ "lock:contention_end", 10401, "void *lock_addr; int ret",
	  PRINT("%p (ret=%d)", REC->lock_addr, REC->ret) },
	{ "lock:lock_acquire", 10402,
	  "unsigned int flags; string name; void *lockdep_addr",
	  PRINT("%p %s%s%s", REC->lockdep_addr, (REC->flags & 1) ? "try " : "",
		(REC->flags & 2) ? "read " : "", __get_str(name)) },
	{ "lock:lock_contended", 10403, LOCKDEP },
	{ "lock:lock_acquired", 10404, LOCKDEP },
	{ "lock:lock_release", 10405, LOCKDEP },

	{ "kmem:kmalloc", 10500,
	  "unsigned long call_site; const void *ptr; size_t bytes_req; "
	  "size_t bytes_alloc; unsigned long gfp_flags; int node = -1",
	  PRINT("call_site=%pS ptr=%p bytes_req=%zu bytes_alloc=%zu gfp_flags=%s node=%d accounted=%s",
		(void *)REC->call_site, REC->ptr, REC->bytes_req,
		REC->bytes_alloc, GFP_TEXT, REC->node,
		(REC->gfp_flags & 0x400000) ? "true" : "false") },
	{ "kmem:kfree", 10501, "unsigned long call_site; const void *ptr",
	  PRINT("call_site=%pS ptr=%p", (void *)REC->call_site, REC->ptr) },
	{ "kmem:kmem_cache_alloc", 10502,
	  "unsigned long call_site; const void *ptr; string name; "
	  "size_t bytes_req; size_t bytes_alloc; unsigned long gfp_flags; "
	  "int node = -1; bool accounted",
	  PRINT("call_site=%pS ptr=%p name=%s bytes_req=%zu bytes_alloc=%zu gfp_flags=%s node=%d accounted=%s",
		(void *)REC->call_site, REC->ptr, __get_str(name),
		REC->bytes_req, REC->bytes_alloc, GFP_TEXT, REC->node,
		REC->accounted ? "true" : "false") },
	{ "kmem:kmem_cache_free", 10503,
	  "unsigned long call_site; const void *ptr; string name",
	  PRINT("call_site=%pS ptr=%p name=%s",
		(void *)REC->call_site, REC->ptr, __get_str(name)) },
	/* The kernel adds a variable to "page", which perf takes to be 0. */
	{ "kmem:mm_page_alloc", 10504,
	  "unsigned long pfn; unsigned int order; unsigned long gfp_flags; "
	  "int migratetype",
	  PRINT("page=%p pfn=0x%lx order=%d migratetype=%d gfp_flags=%s",
		REC->pfn != -1UL ? REC->pfn : 0,
		REC->pfn != -1UL ? REC->pfn : 0,
		REC->order, REC->migratetype, GFP_TEXT) },
	{ "kmem:mm_page_free", 10505, "unsigned long pfn; unsigned int order",
	  PRINT("page=%p pfn=0x%lx order=%d", REC->pfn, REC->pfn, REC->order) },

	{ "kvm:kvm_entry", 10600,
	  "unsigned int vcpu_id; unsigned long rip; bool immediate_exit; "
	  "u32 intr_info; u32 error_code",
	  PRINT("vcpu %u, rip 0x%lx intr_info 0x%08x error_code 0x%08x%s",
		REC->vcpu_id, REC->rip, REC->intr_info, REC->error_code,
		REC->immediate_exit ? "[immediate exit]" : ""),
	  .arches = X86 },
	{ "kvm:kvm_exit", 10601,
	  "unsigned int exit_reason; unsigned long guest_rip; u32 isa = 1; "
	  "u64 info1; u64 info2; u32 intr_info; u32 error_code; "
	  "unsigned int vcpu_id; u64 requests",
	  PRINT("vcpu %u reason %s%s%s rip 0x%lx info1 0x%016llx info2 0x%016llx intr_info 0x%08x error_code 0x%08x requests 0x%016llx",
		REC->vcpu_id,
		(REC->isa == 1) ?
			__print_symbolic(REC->exit_reason & 0xffff, VMX_EXITS) :
			__print_symbolic(REC->exit_reason, SVM_EXITS),
		(REC->isa == 1 && REC->exit_reason & ~0xffff) ? " " : "",
		(REC->isa == 1) ?
			__print_flags(REC->exit_reason & ~0xffff, " ",
				      { 0x80000000, "FAILED_VMENTRY" }) :
			"",
		REC->guest_rip, REC->info1, REC->info2, REC->intr_info,
		REC->error_code, REC->requests),
	  .arches = X86 },
	{ "kvm:kvm_pio", 10602,
	  "unsigned int rw; unsigned int port; unsigned int size; "
	  "unsigned int count = 1; unsigned int val",
	  PRINT("pio_%s at 0x%x size %d count %d val 0x%x %s",
		REC->rw ? "write" : "read", REC->port, REC->size, REC->count,
		REC->val, REC->count > 1 ? "(...)" : ""),
	  .arches = X86 },
	{ "kvm:kvm_msr", 10603,
	  "unsigned write; u32 ecx; u64 data; u8 exception",
	  PRINT("msr_%s %x = 0x%llx%s", REC->write ? "write" : "read",
		REC->ecx, REC->data, REC->exception ? " (#GP)" : ""),
	  .arches = X86 },
	{ "kvm:kvm_mmio", 10604, "u32 type; u32 len; u64 gpa; u64 val",
	  PRINT("mmio %s len %u gpa 0x%llx val 0x%llx",
		__print_symbolic(REC->type, MMIO_TYPES), REC->len, REC->gpa,
		REC->val) },
	{ "kvm:kvm_entry", 10610, "unsigned long vcpu_pc",
	  PRINT("PC: 0x%016lx", REC->vcpu_pc), .arches = "aarch64" },
	{ "kvm:kvm_exit", 10611,
	  "int ret; unsigned int esr_ec; unsigned long vcpu_pc",
	  PRINT("%s: HSR_EC: 0x%04x (%s), PC: 0x%016lx",
		__print_symbolic(REC->ret, ARM_EXCEPTIONS), REC->esr_ec,
		__print_symbolic(REC->esr_ec, ARM_EXCEPTION_CLASSES),
		REC->vcpu_pc),
	  .arches = "aarch64" },
	{ "kvm:kvm_s390_sie_enter", 10620, S390_VCPU "int cpuflags",
	  PRINT("%02d[%016lx-%016lx]: entering sie flags %x",
		REC->id, REC->pswmask, REC->pswaddr, REC->cpuflags),
	  .arches = "s390x" },
	{ "kvm:kvm_s390_sie_exit", 10621, S390_VCPU "u8 icptcode",
	  PRINT("%02d[%016lx-%016lx]: exit sie icptcode %d (%s)",
		REC->id, REC->pswmask, REC->pswaddr, REC->icptcode,
		__print_symbolic(REC->icptcode, SIE_INTERCEPTS)),
	  .arches = "s390x" },
	{ "kvm:kvm_s390_handle_sigp", 10622,
	  S390_VCPU "u8 order_code; u16 cpu_addr; u32 parameter",
	  PRINT("%02d[%016lx-%016lx]: handle sigp order %02x (%s), cpu address %04x, parameter %08x",
		REC->id, REC->pswmask, REC->pswaddr, REC->order_code,
		__print_symbolic(REC->order_code, SIGP_ORDERS), REC->cpu_addr,
		REC->parameter),
	  .arches = "s390x" },
	{ "kvm:kvm_s390_handle_diag", 10623, S390_VCPU "u16 code",
	  PRINT("%02d[%016lx-%016lx]: handle diagnose call %04x (%s)",
		REC->id, REC->pswmask, REC->pswaddr, REC->code,
		__print_symbolic(REC->code, DIAGNOSE_CALLS)),
	  .arches = "s390x" },

	{ "power:cpu_idle", 10700, CPU_POWER },
	{ "power:cpu_frequency", 10701, CPU_POWER },

	{ "raw_syscalls:sys_enter", 21, "long id; unsigned long args[6]",
	  PRINT("NR %ld (%lx, %lx, %lx, %lx, %lx, %lx)", REC->id, REC->args[0],
		REC->args[1], REC->args[2], REC->args[3], REC->args[4],
		REC->args[5]) },
	{ "raw_syscalls:sys_exit", 20, "long id; long ret",
	  PRINT("NR %ld = %ld", REC->id, REC->ret) },

	/* These hold the arguments alone, and no copy of the user's buffer. */
	SYSCALL("read", 10800, "unsigned int fd; char *buf; size_t count"),
	SYSCALL("pread64", 10802,
		"unsigned int fd; char *buf; size_t count; loff_t pos"),
	SYSCALL("readv", 10804,
		"unsigned long fd; const struct iovec *vec; "
		"unsigned long vlen"),
	SYSCALL("preadv", 10806,
		"unsigned long fd; const struct iovec *vec; "
		"unsigned long vlen; unsigned long pos_l; "
		"unsigned long pos_h"),
	SYSCALL("write", 10808,
		"unsigned int fd; const char *buf; size_t count"),
	SYSCALL("pwrite64", 10810,
		"unsigned int fd; const char *buf; size_t count; loff_t pos"),
	SYSCALL("writev", 10812,
		"unsigned long fd; const struct iovec *vec; "
		"unsigned long vlen"),
	SYSCALL("pwritev", 10814,
		"unsigned long fd; const struct iovec *vec; "
		"unsigned long vlen; unsigned long pos_l; "
		"unsigned long pos_h"),
	SYSCALL("sync", 10816, ""),
	SYSCALL("sync_file_range", 10818,
		"int fd; loff_t offset; loff_t nbytes; unsigned int flags"),
	SYSCALL("fsync", 10820, "unsigned int fd"),
	SYSCALL("msync", 10822, "unsigned long start; size_t len; int flags"),
	SYSCALL("recvfrom", 10824,
		"int fd; void *ubuf; size_t size; unsigned int flags; "
		"struct sockaddr *addr; int *addr_len"),
	SYSCALL("recvmsg", 10826,
		"int fd; struct user_msghdr *msg; unsigned int flags"),
	SYSCALL("recvmmsg", 10828,
		"int fd; struct mmsghdr *mmsg; unsigned int vlen; "
		"unsigned int flags; struct __kernel_timespec *timeout"),
	SYSCALL("sendto", 10830,
		"int fd; void *buff; size_t len; unsigned int flags; "
		"struct sockaddr *addr; int addr_len"),
	SYSCALL("sendmsg", 10832,
		"int fd; struct user_msghdr *msg; unsigned int flags"),
	SYSCALL("sendmmsg", 10834,
		"int fd; struct mmsghdr *mmsg; unsigned int vlen; "
		"unsigned int flags"),
	SYSCALL("epoll_wait", 10836,
		"int epfd; struct epoll_event *events; int maxevents; "
		"int timeout"),
	SYSCALL("epoll_pwait", 10838,
		"int epfd; struct epoll_event *events; int maxevents; "
		"int timeout; const sigset_t *sigmask; size_t sigsetsize"),
	SYSCALL("poll", 10840,
		"struct pollfd *ufds; unsigned int nfds; int timeout_msecs"),
	SYSCALL("ppoll", 10842,
		"struct pollfd *ufds; unsigned int nfds; "
		"struct __kernel_timespec *tsp; const sigset_t *sigmask; "
		"size_t sigsetsize"),
	SYSCALL("select", 10844,
		"int n; fd_set *inp; fd_set *outp; fd_set *exp; "
		"struct __kernel_old_timeval *tvp"),
	SYSCALL("pselect6", 10846,
		"int n; fd_set *inp; fd_set *outp; fd_set *exp; "
		"struct __kernel_timespec *tsp; void *sig"),
};
/* clang-format on */

const struct declaration *catalogue_at(size_t index)
{
	return index < ARRAY_SIZE(catalogue) ? &catalogue[index] : NULL;
}

static bool exists_on(const struct declaration *declaration, const char *arch)
{
	const char *at = declaration->arches;

	if (!at)
		return true;
	while (*at) {
		const size_t len = strcspn(at, " ");

		if (len == strlen(arch) && has_prefix(at, arch))
			return true;
		at += len + strspn(at + len, " ");
	}
	return false;
}

const struct declaration *catalogue_find(const char *name, const char *arch,
					 struct nearest *nearest)
{
	for (size_t i = 0; i < ARRAY_SIZE(catalogue); i++) {
		if (!strcmp(catalogue[i].name, name) &&
		    exists_on(&catalogue[i], arch))
			return &catalogue[i];
	}
	for (size_t i = 0; nearest && i < ARRAY_SIZE(catalogue); i++) {
		if (exists_on(&catalogue[i], arch))
			nearest_offer(nearest, catalogue[i].name);
	}
	return NULL;
}

void catalogue_list(struct sink *out)
{
	for (size_t i = 0; i < ARRAY_SIZE(catalogue); i++) {
		const char *fields = catalogue[i].fields;
		/* A system call without arguments leaves its separator. */
		const size_t len =
			strlen(fields) - (has_suffix(fields, "; ") ? 2 : 0);

		sink_printf(out, "%-34s %.*s", catalogue[i].name, (int)len,
			    fields);
		if (catalogue[i].arches)
			sink_printf(out, "  # %s", catalogue[i].arches);
		sink_char(out, '\n');
	}
}
