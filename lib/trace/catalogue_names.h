/*
 * The names that the kernel prints for numbers, as entries for __print_flags()
 * and __print_symbolic(). Private to catalogue.c.
 */
#ifndef PERFSYNTH_TRACE_CATALOGUE_NAMES_H
#define PERFSYNTH_TRACE_CATALOGUE_NAMES_H

/* clang-format off */
#define TASK_STATES \
	{ 0x1, "S" }, { 0x2, "D" }, { 0x4, "T" }, { 0x8, "t" }, \
	{ 0x10, "X" }, { 0x20, "Z" }, { 0x40, "P" }, { 0x80, "I" }

#define SOFTIRQS \
	{ 0, "HI" }, { 1, "TIMER" }, { 2, "NET_TX" }, { 3, "NET_RX" }, \
	{ 4, "BLOCK" }, { 5, "IRQ_POLL" }, { 6, "TASKLET" }, { 7, "SCHED" }, \
	{ 8, "HRTIMER" }, { 9, "RCU" }

#define CONTENTION_FLAGS \
	{ 0x1, "SPIN" }, { 0x2, "READ" }, { 0x4, "WRITE" }, { 0x8, "RT" }, \
	{ 0x10, "PERCPU" }, { 0x20, "MUTEX" }

/* The first entry that matches takes its bits, so combinations come first. */
#define GFP_FLAGS \
	{ 0x1c24ca, "GFP_TRANSHUGE" }, { 0x1c20ca, "GFP_TRANSHUGE_LIGHT" }, \
	{ 0x100cca, "GFP_HIGHUSER_MOVABLE" }, { 0x100cc2, "GFP_HIGHUSER" }, \
	{ 0x100cc0, "GFP_USER" }, { 0x400cc0, "GFP_KERNEL_ACCOUNT" }, \
	{ 0xcc0, "GFP_KERNEL" }, { 0xc40, "GFP_NOFS" }, \
	{ 0x820, "GFP_ATOMIC" }, { 0xc00, "GFP_NOIO" }, \
	{ 0x2800, "GFP_NOWAIT" }, { 0x1, "GFP_DMA" }, { 0x4, "GFP_DMA32" }, \
	{ 0xc00, "__GFP_RECLAIM" }, { 0x1, "__GFP_DMA" }, \
	{ 0x2, "__GFP_HIGHMEM" }, { 0x4, "__GFP_DMA32" }, \
	{ 0x8, "__GFP_MOVABLE" }, { 0x10, "__GFP_RECLAIMABLE" }, \
	{ 0x20, "__GFP_HIGH" }, { 0x40, "__GFP_IO" }, { 0x80, "__GFP_FS" }, \
	{ 0x100, "__GFP_ZERO" }, { 0x400, "__GFP_DIRECT_RECLAIM" }, \
	{ 0x800, "__GFP_KSWAPD_RECLAIM" }, { 0x1000, "__GFP_WRITE" }, \
	{ 0x2000, "__GFP_NOWARN" }, { 0x4000, "__GFP_RETRY_MAYFAIL" }, \
	{ 0x8000, "__GFP_NOFAIL" }, { 0x10000, "__GFP_NORETRY" }, \
	{ 0x20000, "__GFP_MEMALLOC" }, { 0x40000, "__GFP_COMP" }, \
	{ 0x80000, "__GFP_NOMEMALLOC" }, { 0x100000, "__GFP_HARDWALL" }, \
	{ 0x200000, "__GFP_THISNODE" }, { 0x400000, "__GFP_ACCOUNT" }, \
	{ 0x800000, "__GFP_ZEROTAGS" }, { 0x1000000, "__GFP_SKIP_ZERO" }

#define MMIO_TYPES \
	{ 0, "unsatisfied-read" }, { 1, "read" }, { 2, "write" }

#define VMX_EXITS \
	{ 0, "EXCEPTION_NMI" }, { 1, "EXTERNAL_INTERRUPT" }, \
	{ 2, "TRIPLE_FAULT" }, { 3, "INIT_SIGNAL" }, { 4, "SIPI_SIGNAL" }, \
	{ 7, "INTERRUPT_WINDOW" }, { 8, "NMI_WINDOW" }, { 9, "TASK_SWITCH" }, \
	{ 10, "CPUID" }, { 12, "HLT" }, { 13, "INVD" }, { 14, "INVLPG" }, \
	{ 15, "RDPMC" }, { 16, "RDTSC" }, { 18, "VMCALL" }, \
	{ 19, "VMCLEAR" }, { 20, "VMLAUNCH" }, { 21, "VMPTRLD" }, \
	{ 22, "VMPTRST" }, { 23, "VMREAD" }, { 24, "VMRESUME" }, \
	{ 25, "VMWRITE" }, { 26, "VMOFF" }, { 27, "VMON" }, \
	{ 28, "CR_ACCESS" }, { 29, "DR_ACCESS" }, { 30, "IO_INSTRUCTION" }, \
	{ 31, "MSR_READ" }, { 32, "MSR_WRITE" }, { 33, "INVALID_STATE" }, \
	{ 34, "MSR_LOAD_FAIL" }, { 36, "MWAIT_INSTRUCTION" }, \
	{ 37, "MONITOR_TRAP_FLAG" }, { 39, "MONITOR_INSTRUCTION" }, \
	{ 40, "PAUSE_INSTRUCTION" }, { 41, "MCE_DURING_VMENTRY" }, \
	{ 43, "TPR_BELOW_THRESHOLD" }, { 44, "APIC_ACCESS" }, \
	{ 45, "EOI_INDUCED" }, { 46, "GDTR_IDTR" }, { 47, "LDTR_TR" }, \
	{ 48, "EPT_VIOLATION" }, { 49, "EPT_MISCONFIG" }, { 50, "INVEPT" }, \
	{ 51, "RDTSCP" }, { 52, "PREEMPTION_TIMER" }, { 53, "INVVPID" }, \
	{ 54, "WBINVD" }, { 55, "XSETBV" }, { 56, "APIC_WRITE" }, \
	{ 57, "RDRAND" }, { 58, "INVPCID" }, { 59, "VMFUNC" }, \
	{ 60, "ENCLS" }, { 61, "RDSEED" }, { 62, "PML_FULL" }, \
	{ 63, "XSAVES" }, { 64, "XRSTORS" }, { 67, "UMWAIT" }, \
	{ 68, "TPAUSE" }, { 74, "BUS_LOCK" }, { 75, "NOTIFY" }, \
	{ 77, "TDCALL" }, { 84, "MSR_READ_IMM" }, { 85, "MSR_WRITE_IMM" }

#define SVM_EXITS \
	{ 0x0, "read_cr0" }, { 0x2, "read_cr2" }, { 0x3, "read_cr3" }, \
	{ 0x4, "read_cr4" }, { 0x8, "read_cr8" }, { 0x10, "write_cr0" }, \
	{ 0x12, "write_cr2" }, { 0x13, "write_cr3" }, { 0x14, "write_cr4" }, \
	{ 0x18, "write_cr8" }, { 0x20, "read_dr0" }, { 0x21, "read_dr1" }, \
	{ 0x22, "read_dr2" }, { 0x23, "read_dr3" }, { 0x24, "read_dr4" }, \
	{ 0x25, "read_dr5" }, { 0x26, "read_dr6" }, { 0x27, "read_dr7" }, \
	{ 0x30, "write_dr0" }, { 0x31, "write_dr1" }, { 0x32, "write_dr2" }, \
	{ 0x33, "write_dr3" }, { 0x34, "write_dr4" }, { 0x35, "write_dr5" }, \
	{ 0x36, "write_dr6" }, { 0x37, "write_dr7" }, { 0x40, "DE excp" }, \
	{ 0x41, "DB excp" }, { 0x43, "BP excp" }, { 0x44, "OF excp" }, \
	{ 0x45, "BR excp" }, { 0x46, "UD excp" }, { 0x47, "NM excp" }, \
	{ 0x48, "DF excp" }, { 0x4a, "TS excp" }, { 0x4b, "NP excp" }, \
	{ 0x4c, "SS excp" }, { 0x4d, "GP excp" }, { 0x4e, "PF excp" }, \
	{ 0x50, "MF excp" }, { 0x51, "AC excp" }, { 0x52, "MC excp" }, \
	{ 0x53, "XF excp" }, { 0x60, "interrupt" }, { 0x61, "nmi" }, \
	{ 0x62, "smi" }, { 0x63, "init" }, { 0x64, "vintr" }, \
	{ 0x65, "cr0_sel_write" }, { 0x66, "read_idtr" }, \
	{ 0x67, "read_gdtr" }, { 0x68, "read_ldtr" }, { 0x69, "read_rt" }, \
	{ 0x6a, "write_idtr" }, { 0x6b, "write_gdtr" }, \
	{ 0x6c, "write_ldtr" }, { 0x6d, "write_rt" }, { 0x6e, "rdtsc" }, \
	{ 0x6f, "rdpmc" }, { 0x70, "pushf" }, { 0x71, "popf" }, \
	{ 0x72, "cpuid" }, { 0x73, "rsm" }, { 0x74, "iret" }, \
	{ 0x75, "swint" }, { 0x76, "invd" }, { 0x77, "pause" }, \
	{ 0x78, "hlt" }, { 0x79, "invlpg" }, { 0x7a, "invlpga" }, \
	{ 0x7b, "io" }, { 0x7c, "msr" }, { 0x7d, "task_switch" }, \
	{ 0x7e, "ferr_freeze" }, { 0x7f, "shutdown" }, { 0x80, "vmrun" }, \
	{ 0x81, "hypercall" }, { 0x82, "vmload" }, { 0x83, "vmsave" }, \
	{ 0x84, "stgi" }, { 0x85, "clgi" }, { 0x86, "skinit" }, \
	{ 0x87, "rdtscp" }, { 0x88, "icebp" }, { 0x89, "wbinvd" }, \
	{ 0x8a, "monitor" }, { 0x8b, "mwait" }, { 0x8d, "xsetbv" }, \
	{ 0x8f, "write_efer_trap" }, { 0x90, "write_cr0_trap" }, \
	{ 0x94, "write_cr4_trap" }, { 0x98, "write_cr8_trap" }, \
	{ 0xa2, "invpcid" }, { 0xa5, "buslock" }, { 0xa6, "idle-halt" }, \
	{ 0x400, "npf" }, { 0x401, "avic_incomplete_ipi" }, \
	{ 0x402, "avic_unaccelerated_access" }, { 0x403, "vmgexit" }, \
	{ 0x80000001, "vmgexit_mmio_read" }, \
	{ 0x80000002, "vmgexit_mmio_write" }, \
	{ 0x80000003, "vmgexit_nmi_complete" }, \
	{ 0x80000004, "vmgexit_ap_hlt_loop" }, \
	{ 0x80000005, "vmgexit_ap_jump_table" }, \
	{ 0x80000010, "vmgexit_page_state_change" }, \
	{ 0x80000011, "vmgexit_guest_request" }, \
	{ 0x80000012, "vmgexit_ext_guest_request" }, \
	{ 0x80000013, "vmgexit_ap_creation" }, \
	{ 0x8000fffd, "vmgexit_hypervisor_feature" }

#define ARM_EXCEPTIONS \
	{ 0, "IRQ" }, { 1, "SERROR" }, { 2, "TRAP" }, \
	{ 0xbadca11, "HYP_GONE" }

#define ARM_EXCEPTION_CLASSES \
	{ 0x0, "UNKNOWN" }, { 0x1, "WFx" }, { 0x3, "CP15_32" }, \
	{ 0x4, "CP15_64" }, { 0x5, "CP14_MR" }, { 0x6, "CP14_LS" }, \
	{ 0x7, "FP_ASIMD" }, { 0x8, "CP10_ID" }, { 0x9, "PAC" }, \
	{ 0xc, "CP14_64" }, { 0x15, "SVC64" }, { 0x16, "HVC64" }, \
	{ 0x17, "SMC64" }, { 0x18, "SYS64" }, { 0x19, "SVE" }, \
	{ 0x1f, "IMP_DEF" }, { 0x20, "IABT_LOW" }, { 0x21, "IABT_CUR" }, \
	{ 0x22, "PC_ALIGN" }, { 0x24, "DABT_LOW" }, { 0x25, "DABT_CUR" }, \
	{ 0x26, "SP_ALIGN" }, { 0x28, "FP_EXC32" }, { 0x2c, "FP_EXC64" }, \
	{ 0x2f, "SERROR" }, { 0x30, "BREAKPT_LOW" }, { 0x31, "BREAKPT_CUR" }, \
	{ 0x32, "SOFTSTP_LOW" }, { 0x33, "SOFTSTP_CUR" }, \
	{ 0x34, "WATCHPT_LOW" }, { 0x35, "WATCHPT_CUR" }, { 0x38, "BKPT32" }, \
	{ 0x3a, "VECTOR32" }, { 0x3c, "BRK64" }, { 0x1a, "ERET" }

#define SIE_INTERCEPTS \
	{ 0x0, "Host interruption" }, { 0x4, "Instruction" }, \
	{ 0x8, "Program interruption" }, \
	{ 0xc, "Instruction and program interruption" }, \
	{ 0x10, "External request" }, { 0x14, "External interruption" }, \
	{ 0x18, "I/O request" }, { 0x1c, "Wait state" }, \
	{ 0x20, "Validity" }, { 0x28, "Stop request" }, \
	{ 0x2c, "Operation exception" }, { 0x38, "Partial-execution" }, \
	{ 0x3c, "I/O interruption" }, { 0x40, "I/O instruction" }, \
	{ 0x48, "Timing subset" }

#define SIGP_ORDERS \
	{ 0x1, "SIGP sense" }, { 0x2, "SIGP external call" }, \
	{ 0x3, "SIGP emergency signal" }, { 0x4, "SIGP start" }, \
	{ 0x5, "SIGP stop" }, { 0x6, "SIGP restart" }, \
	{ 0x9, "SIGP stop and store status" }, \
	{ 0xb, "SIGP initial cpu reset" }, { 0xc, "SIGP cpu reset" }, \
	{ 0xd, "SIGP set prefix" }, { 0xe, "SIGP store status at address" }, \
	{ 0x12, "SIGP set architecture" }, \
	{ 0x13, "SIGP conditional emergency signal" }, \
	{ 0x15, "SIGP sense running" }, { 0x16, "SIGP set multithreading" }, \
	{ 0x17, "SIGP store additional status at address" }

#define DIAGNOSE_CALLS \
	{ 0x10, "DIAG (0x10) release pages" }, \
	{ 0x44, "DIAG (0x44) time slice end" }, \
	{ 0x9c, "DIAG (0x9c) time slice end directed" }, \
	{ 0x204, "DIAG (0x204) logical-cpu utilization" }, \
	{ 0x258, "DIAG (0x258) page-reference services" }, \
	{ 0x288, "DIAG (0x288) watchdog functions" }, \
	{ 0x308, "DIAG (0x308) ipl functions" }, \
	{ 0x500, "DIAG (0x500) KVM virtio functions" }, \
	{ 0x501, "DIAG (0x501) KVM breakpoint" }
/* clang-format on */

#endif
