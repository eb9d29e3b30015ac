; One instruction, outside the project.
        ADDSI   R3,2
