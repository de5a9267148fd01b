#!/usr/bin/env bash
# Goes on asking whether Blue can force a win in the standard game, with a task for each opening.
# Submit it from the top of the repository, with `celtic` on the path. Submitting it again resumes.
#SBATCH --job-name=celtic-standard
#SBATCH --array=1-11
#SBATCH --cpus-per-task=16
#SBATCH --mem=40G
#SBATCH --time=24:00:00
set -euo pipefail

# It stops ten minutes before Slurm would, and then exits with 3.
celtic solve instances/standard.yaml --can-win blue --progress standard-game/progress \
  --shard "$SLURM_ARRAY_TASK_ID/11" --threads "$SLURM_CPUS_PER_TASK" --memory 32768 --timeout 85800
